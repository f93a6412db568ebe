package dev.rollcall.demo;

import java.time.Duration;
import java.util.List;

/**
 * One invented session.
 *
 * @param calls how many tool calls each turn makes
 * @param turns prompts and answers, alternating
 */
record Story(String project, String branch, String name, Duration age, int calls, Twist twist, List<String> turns) {
    /** What a session has to show, besides its size. */
    enum Twist {
        NONE,
        LIVE,
        COMPACTED,
        SUBAGENTS,
        OTHER_PROVIDER,
        DAMAGED,
        UNCOUNTED,
        EXEC,
        ARCHIVED
    }

    static final List<Story> ALL = List.of(
            story(
                    "billing",
                    "fix/retry",
                    "Fix double charge on webhook retry",
                    25,
                    24,
                    Twist.NONE,
                    "Customers are charged twice when the payment provider retries a webhook. Find out why.",
                    "The handler in `src/webhook.py` charges before it records the event id, so a retry that arrives within the same second passes the duplicate check.",
                    "Make the handler idempotent, and do not change the public API.",
                    "The event id is now inserted first, under a unique index, in the same transaction as the charge. A retry gets 200 and charges nothing.",
                    "Add a test that sends the same event from two threads.",
                    "Added `test_concurrent_retry`. It fails on the old handler and passes on the new one.",
                    "How many customers were affected in the last 30 days?",
                    "41 charges for 38 customers. The list is in `reports/double_charges.csv`.",
                    "Write the refund script, with a dry run as the default.",
                    "`scripts/refund.py` prints what it would refund, and needs `--apply` to do it.\n\nNext steps:\n- Run the dry run against staging.\n- Have finance approve the list.\n- Deploy the migration before the handler."),
            story(
                    "infra",
                    "ci/arm64",
                    "Migrate CI runners to arm64",
                    42,
                    43,
                    Twist.LIVE,
                    "Move our CI to arm64 runners. Start with the slowest job.",
                    "The integration job now runs on arm64. Two images had no arm64 build, and I replaced them.",
                    "The cache never hits on the new runners. Why?",
                    "The cache key left out the architecture, so each kind of runner overwrote the other's entry. It is in the key now.",
                    "Move the remaining jobs.",
                    "All jobs but the release build are moved. That one still needs an x86 signing tool."),
            story(
                    "search",
                    "reindex",
                    "Reindex with no downtime",
                    1_500,
                    36,
                    Twist.OTHER_PROVIDER,
                    "Plan a reindex of the product catalogue with no downtime.",
                    "Write to both indexes, backfill the new one, compare counts, then switch the alias.",
                    "Implement the dual write.",
                    "Both indexes now receive every write. A failure on the new one is logged and does not fail the request.",
                    "Run the comparison on staging.",
                    "The counts agree, and 10,000 sampled documents are identical."),
            story(
                    "web",
                    "checkout-v2",
                    "Checkout redesign",
                    2_900,
                    31,
                    Twist.SUBAGENTS,
                    "Rebuild the checkout as a single page. Split the work among subagents.",
                    "The address, payment and summary sections are done, each by one subagent, and wired into `src/checkout.py`.",
                    "The total flickers when the country changes.",
                    "Tax was fetched twice, and the older answer could arrive last. The earlier request is now cancelled.",
                    "Check it with a keyboard alone.",
                    "Every field can be reached in order, and errors move the focus to the first bad field."),
            story(
                    "etl",
                    "backfill",
                    "Backfill orders for March",
                    5_800,
                    26,
                    Twist.DAMAGED,
                    "The March orders are missing from the warehouse. Backfill them.",
                    "The loader skipped files whose names hold a space. 31 days are loaded now.",
                    "Make sure that cannot happen silently again.",
                    "The loader now fails when a day's row count is 0, and names the day."),
            story(
                    "billing",
                    "main",
                    "Round tax for each line",
                    9_000,
                    14,
                    Twist.COMPACTED,
                    "Invoice totals are off by a cent now and then. Why?",
                    "Tax is rounded once on the total, while the provider rounds each line.",
                    "Round each line, half to even.",
                    "Done, with `Decimal` throughout. No float is left in `src/tax.py`.",
                    "Recompute last quarter and report the differences.",
                    "212 of 48,310 invoices differ, none by more than 3 cents.",
                    "Note the rule in the README.",
                    "Added a section on rounding, with one worked example."),
            story(
                    "search",
                    "ja",
                    "日本語の検索結果を改善する",
                    13_000,
                    12,
                    Twist.NONE,
                    "「東京都」で検索すると「京都」の商品が出てきます。原因を調べてください。",
                    "バイグラムで分割しているためです。形態素解析に切り替え、回帰テストを追加しました。"),
            story(
                    "search",
                    "ranking",
                    "Ranking experiments",
                    29_000,
                    22,
                    Twist.UNCOUNTED,
                    "Try boosting products that are in stock, and measure it on the query log.",
                    "A boost of 1.3 did best on the log. Larger values push exact matches off the first page.",
                    "Put it behind a flag.",
                    "It is behind `ranking.stock_boost`, which is off by default."),
            story(
                    "infra",
                    "main",
                    "",
                    33_000,
                    6,
                    Twist.EXEC,
                    "List the dependencies that have a newer major version.",
                    "Three do: the HTTP client, the test runner and the YAML parser."),
            story(
                    "web",
                    "main",
                    "Fix the flaky login test",
                    70_000,
                    9,
                    Twist.NONE,
                    "The login test fails about one run in ten.",
                    "It read the page before the redirect had finished. It now waits for the address to change."),
            story(
                    "etl",
                    "main",
                    "Try a columnar format",
                    130_000,
                    8,
                    Twist.ARCHIVED,
                    "Would a columnar format make the nightly load faster?",
                    "No: the load waits for the source database, not for the files."));

    private static Story story(
            String project, String branch, String name, int minutes, int calls, Twist twist, String... turns) {
        return new Story(project, branch, name, Duration.ofMinutes(minutes), calls, twist, List.of(turns));
    }

    /** The session of one of this one's subagents. */
    Story subagent(String section) {
        return new Story(
                project,
                branch,
                "",
                age.plusMinutes(30),
                7,
                Twist.NONE,
                List.of(
                        "Build the " + section + " section of the checkout.",
                        "The " + section + " section is built and tested."));
    }

    /** The module that the session works on. */
    String module() {
        return switch (project) {
            case "billing" -> twist == Twist.COMPACTED ? "tax" : "webhook";
            case "web" -> "checkout";
            case "etl" -> "loader";
            case "infra" -> "pipeline";
            default -> "index";
        };
    }
}
