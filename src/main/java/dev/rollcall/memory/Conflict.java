package dev.rollcall.memory;

import dev.rollcall.memory.prose.Difference;
import dev.rollcall.memory.prose.Quote;

/** Two rules that look alike and disagree. They are never merged. */
public record Conflict(Difference difference, Quote first, Quote second) {}
