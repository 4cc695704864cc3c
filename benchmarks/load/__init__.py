"""What tables cost a real server, beside what `say` costs it. It needs Linux."""
