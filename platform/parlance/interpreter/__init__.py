"""From a customer's words and the dialogue's state to commands for the policy."""
