"""The replies that several commands share."""
