"""Files of rows: CSV, workbooks and JSON Lines."""
