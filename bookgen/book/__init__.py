"""The book as decided: its mazes, their looks, and its numbered pages."""
