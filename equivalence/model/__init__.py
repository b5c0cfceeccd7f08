"""The values that every layer shares, and their JSON. Import each from its own module."""
