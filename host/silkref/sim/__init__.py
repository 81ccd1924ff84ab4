"""The simulator. It reaches the firmware only through fake pins and buses, and a table only as players do."""
