"""The deviceshare plugin: pods share GPU cards, by Volcano's own GPU sharing or by vGPU."""

from scheduler_core.scheduler.plugins.deviceshare.plugin import DeviceShare

__all__ = ["DeviceShare"]
