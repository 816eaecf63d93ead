"""What tools do, take and give, as far as their names, descriptions and types tell."""
