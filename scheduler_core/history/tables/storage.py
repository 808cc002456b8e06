"""The tables of volumes, claims and StorageClasses."""

from datetime import datetime
from functools import partial

from scheduler_core.history.tables.columns import AGE, NAME, UNSET, Column, field, is_deleted
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import format_quantity, parse_quantity
from scheduler_core.model.volumes import CLAIM, DEFAULT_CLASS, STORAGE_CLASS, VOLUME, stated_class

_ACCESS_MODES = {"ReadWriteOnce": "RWO", "ReadOnlyMany": "ROX", "ReadWriteMany": "RWX", "ReadWriteOncePod": "RWOP"}


def _capacity(part: str, body: Body, now: datetime) -> str:
    size = dig(body, part, "capacity", "storage")
    return format_quantity("storage", float(parse_quantity(size))) if size else ""


def _access_modes(part: str, body: Body, now: datetime) -> str:
    modes = dig(body, part, "accessModes") or ()
    return ",".join(short for mode, short in _ACCESS_MODES.items() if mode in modes)


def _claim(volume: Body, now: datetime) -> str:
    claim = dig(volume, "spec", "claimRef")
    return f"{claim.get('namespace', '')}/{claim.get('name', '')}" if claim else ""


def _class_name(body: Body, now: datetime) -> str:
    is_default = dig(body, "metadata", "annotations", DEFAULT_CLASS) == "true"
    return f"{body['metadata']['name']}{' (default)' * is_default}"


_STATUS = Column("Status", lambda body, now: "Terminating" if is_deleted(body) else body["status"]["phase"])
_CLASSES = [
    Column("StorageClass", lambda body, now: stated_class(body) or ""),
    Column("VolumeAttributesClass", field("spec.volumeAttributesClassName", UNSET)),
]
_MODE = Column("VolumeMode", field("spec.volumeMode", UNSET), wide=True)

TABLES = {
    VOLUME: [
        NAME,
        Column("Capacity", partial(_capacity, "spec")),
        Column("Access Modes", partial(_access_modes, "spec")),
        Column("Reclaim Policy", field("spec.persistentVolumeReclaimPolicy")),
        _STATUS,
        Column("Claim", _claim),
        *_CLASSES,
        Column("Reason", field("status.reason")),
        AGE,
        _MODE,
    ],
    CLAIM: [
        NAME,
        _STATUS,
        Column("Volume", field("spec.volumeName")),
        Column("Capacity", partial(_capacity, "status")),
        Column("Access Modes", partial(_access_modes, "status")),
        *_CLASSES,
        AGE,
        _MODE,
    ],
    STORAGE_CLASS: [
        NAME._replace(cell=_class_name),
        Column("Provisioner", field("provisioner")),
        Column("ReclaimPolicy", field("reclaimPolicy")),
        Column("VolumeBindingMode", field("volumeBindingMode")),
        Column("AllowVolumeExpansion", field("allowVolumeExpansion", False)),
        AGE,
    ],
}
