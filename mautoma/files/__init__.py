"""Reading and writing the files that people edit: positions and the Tiletum box."""
