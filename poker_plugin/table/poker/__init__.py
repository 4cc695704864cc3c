"""What cash tables and tournaments share: poker between people, of any variant."""
