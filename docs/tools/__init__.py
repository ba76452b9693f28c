"""What builds the site. Nothing here is part of the package."""
