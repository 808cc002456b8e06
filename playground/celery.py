"""The Celery application: `celery -A playground worker` serves both queues, and `-Q short` or `-Q long` one."""

from celery import Celery

from playground.project import use_settings

use_settings()

app = Celery("playground", include=["playground.background.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    {
        "task_queues": {"short": {"routing_key": "short"}, "long": {"routing_key": "long"}},
        "task_default_queue": "short",
        "task_ignore_result": True,
        "task_publish_retry": False,  # the sweeper sends again
        # Together, these keep a busy worker from holding a message that an idle one could take.
        "task_acks_late": True,
        "worker_prefetch_multiplier": 1,
        "worker_cancel_long_running_tasks_on_connection_loss": False,
        "worker_enable_remote_control": False,
        "worker_hijack_root_logger": False,
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
    }
)
