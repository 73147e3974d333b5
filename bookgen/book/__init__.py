"""The book as decided: its puzzles, their looks, and its numbered pages."""
