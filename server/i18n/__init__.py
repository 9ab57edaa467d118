"""Languages. Logic and storage carry a `Message`, and a `Language` words it at the edge."""
