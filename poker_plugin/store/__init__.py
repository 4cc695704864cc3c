"""The plugin's own rows: the ledger, and each table's state. Private."""
