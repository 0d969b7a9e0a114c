"""The daily deal: picking it, dates and time zones, results, streaks and the calendar."""
