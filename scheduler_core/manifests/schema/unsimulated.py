"""What bears on scheduling outside the simulated kinds. None of it is checked; it is listed so as not to be blanked."""

from scheduler_core.manifests.schema import storage
from scheduler_core.manifests.schema.common import METADATA, words
from scheduler_core.manifests.schema.fields import CommandLine, Field, Struct
from scheduler_core.manifests.schema.pods import CONTAINER

IDENTITY: dict[str, Field] = {**words("apiVersion kind"), "metadata": METADATA}

# By API group and kind.
OTHER_KINDS = {key: Struct(IDENTITY | fields) for key, fields in storage.KINDS.items()}
OTHER_KINDS["playground", "NotRead"] = Struct(IDENTITY | {"spec": Struct(words("reason name code"))})

ADMISSION_CONF = "volcano-admission.conf"

VOLCANO_FLAGS = CommandLine(
    """scheduler-name scheduler-conf schedule-period default-queue priority-class node-selector feature-gates
    minimum-feasible-nodes minimum-percentage-nodes-to-find percentage-nodes-to-find csi-storage ignored-provisioners
    disable-default-scheduler-config scheduler-sharding-mode scheduler-sharding-name inherit-owner-annotations
    controllers max-requeue-num enabled-admission max-queue-depth enable-root-queue-protection
    enable-queue-allocated-pods-check"""
)
VOLCANO_CONTAINER = Struct(CONTAINER.fields | {"command": VOLCANO_FLAGS, "args": VOLCANO_FLAGS})

HELM_VALUES = {
    "basic": words(
        """image_tag_version scheduler_image_tag_version controller_image_tag_version admission_image_tag_version
        scheduler_image_name scheduler_config_file"""
    ),
    "custom": words(
        """scheduler_enable scheduler_name scheduler_schedule_period scheduler_percentage_nodes_to_find
        scheduler_feature_gates scheduler_sharding_mode scheduler_sharding_name admission_enable admission_feature_gates
        enabled_admissions controller_enable controller_enabled_controllers ignored_provisioners
        scheduler_replicas controller_replicas admission_replicas scheduler_plugins_dir agent_scheduler_enable
        colocation_enable scheduler_config_override admission_config_override controller_config_override"""
    ),
}
HELM_CONF = "custom.scheduler_config_override"


def helm_key(name: object) -> str | None:
    """One of those values, as `--set` names it, without the keys of any subcharts before it."""
    section, key = ["", *str(name).split(".")][-2:]
    return f"{section}.{key}" if key in HELM_VALUES.get(section, ()) else None
