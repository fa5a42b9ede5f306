"""Tables of conversations, and of what is made from them."""
