"""The commands that go back, branch, replay and export."""
