"""Makes the cart, and the three kinds of web page that hold it."""
