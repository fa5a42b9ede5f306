"""The JSON API: APIFlask blueprints, their authentication, and their request and response models."""
