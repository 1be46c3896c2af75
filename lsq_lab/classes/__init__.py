"""The class server. It relays and stores; statistics and drawing stay in the page."""
