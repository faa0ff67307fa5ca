"""What any program needs and both games use: files, specs, plug-ins and workers."""
