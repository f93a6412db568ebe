package dev.rollcall.memory;

import dev.rollcall.memory.prose.Quote;
import java.util.List;

/** One rule that a file states more than once: the wording that a merge keeps, and those that it removes. */
public record DuplicateGroup(int number, Quote kept, List<Quote> repeats) {}
