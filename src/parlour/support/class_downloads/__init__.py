"""Reading what a class hands in: whose each file is, and which copy of it counts."""
