"""What leaves when a study is over: the report, the data and their descriptions."""
