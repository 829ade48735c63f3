"""Problems to do by hand. Start from topic.py, which says what a topic is and how to add one."""
