"""Every screen but the screen of play. Each view has its template, style and script beside it."""
