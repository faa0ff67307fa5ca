"""Getting better: the rules, the coach, and how a computer chooses."""
