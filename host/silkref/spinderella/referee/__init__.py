"""The referee. It does no I/O and reads no clock: readings and commands go in, and events come out."""
