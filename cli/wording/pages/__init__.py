"""What the table page and the replay export share: templates, drawings, a style and a script."""
