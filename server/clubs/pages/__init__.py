"""The pages that a club looks at during the week. They choose what to tell, and count nothing."""
