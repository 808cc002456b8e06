"""The course: lesson folders, the glossary, and the checking of challenges."""
