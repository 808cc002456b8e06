"""What a cycle writes about itself: statuses, reasons, messages and events. Nothing here makes a decision."""
