"""Boards, charts and steps in SVG and HTML, for the page and the replay."""
