"""A table between and during hands, as pure steps from one state to the next. Private."""
