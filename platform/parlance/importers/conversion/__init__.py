"""What the readers of other products' exports share."""
