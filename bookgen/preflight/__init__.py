"""Checks the finished files, not the plan, against a print shop's published rules."""
