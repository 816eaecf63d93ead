"""Finding faults, duplicates and leaks in examples, and measuring what they cover."""

from rtac.data.audit.report import Report
from rtac.data.audit.scan import audit

__all__ = ["Report", "audit"]
