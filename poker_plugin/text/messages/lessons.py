"""What a beginner is taught."""

LESSON_MESSAGES: dict[str, str] = {}

LESSON_REFUSALS: dict[str, str] = {}
