"""Reading and learning from what customers and contributors wrote."""
