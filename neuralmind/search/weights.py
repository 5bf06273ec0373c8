"""The ranker's weights."""

# For each feature: without vectors (a question, a report), then with them (a question, a report).
RANKING: dict[str, tuple[float, float, float, float]] = {
    "keywords": (5.0, 3.0, 4.0, 3.0),
    "title": (0.0, 1.0, 0.0, 1.0),
    "coverage": (1.0, 0.5, 1.0, 0.5),
    "name_coverage": (0.3, 0.3, 0.3, 0.3),
    "named_as_code": (1.5, 0.7, 1.5, 0.7),
    "named_in_title": (0.5, 1.0, 0.5, 1.0),
    "named_in_full": (2.0, 1.0, 2.0, 1.0),
    "in_traceback": (4.0, 3.0, 4.0, 3.0),
    "type_asked_for": (0.7, 0.0, 0.7, 0.0),
    "is_class": (0.0, 0.0, 0.0, 0.0),
    "is_value": (-0.3, -0.5, -0.3, -0.5),
    "is_lines": (-1.0, -1.0, -1.0, -1.0),
    "body_size": (1.0, 1.0, 1.0, 1.0),
    "file_keywords": (1.0, 3.0, 1.0, 3.0),
    "file_title": (0.0, 0.5, 0.0, 0.5),
    "file_best_unit": (0.0, 0.0, 0.0, 0.0),
    "file_good_units": (0.0, 0.0, 0.0, 0.0),
    "path_keywords": (0.3, 0.5, 0.3, 0.5),
    "file_named": (2.0, 1.5, 2.0, 1.5),
    "file_defines_name": (0.0, 0.0, 0.0, 0.0),
    "file_defines_title": (0.0, 0.0, 0.0, 0.0),
    "file_in_traceback": (0.0, 0.0, 0.0, 0.0),
    "file_size": (0.0, 0.0, 0.0, 0.0),
    "is_test": (-3.0, -4.0, -3.0, -4.0),
    "is_example": (-2.5, -3.0, -2.5, -3.0),
    "is_doc": (-1.5, -3.0, -1.5, -3.0),
    "is_data": (-1.5, -3.0, -1.5, -3.0),
    "is_vendored": (-2.0, -2.0, -2.0, -2.0),
    "role_asked_for": (1.5, 0.0, 1.5, 0.0),
    "quoted": (4.0, 2.0, 4.0, 2.0),
    "similarity": (0.0, 0.0, 10.0, 5.0),
}

# The log-odds that the best hit answers the question: without vectors, then with them.
MATCHING: dict[str, tuple[float, float]] = {
    "bias": (0.0, -3.0),
    "coverage": (6.0, 4.0),
    "unknown": (-4.0, -4.0),
    "similarity": (0.0, 10.0),
    "report": (5.0, 5.0),
}
