package dev.rollcall.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;

/**
 * Writes one made-up rollout. The sizes are log-normal around the medians of public sessions: 4 calls a turn, and
 * 1.8 KB for a tool's output. JSON is written with single quotes here, and given double ones on the way out.
 */
final class Recorder {
    enum Style {
        LEGACY,
        PAGINATED,
        /** Paginated, with a screenshot in each of the first 40 prompts, which every compaction repeats. */
        SCREENSHOTS
    }

    private static final int WINDOW = 258_400;
    private static final int FULL_CONTEXT = 220_000;
    private static final int PROMPTS_IN_A_SNAPSHOT = 40;

    private final Random random;
    private final Prose prose;
    private final Style style;
    private final Writer out;
    private final String thread;
    private final String cwd;
    private final List<String> prompts = new ArrayList<>();
    private Instant now;
    private String turn = "";
    private String title = "";
    private long written;
    private int records;
    private int context;

    Recorder(Random random, Prose prose, Style style, String thread, Instant start, Path cwd, Writer out) {
        this.random = random;
        this.prose = prose;
        this.style = style;
        this.thread = thread;
        this.now = start;
        this.cwd = cwd.toString();
        this.out = out;
    }

    /** Writes turns until there are this many bytes, and returns the first prompt. */
    String write(long bytes, boolean exact, String firstPromptEnd) throws IOException {
        record(
                "session_meta",
                json(
                        "{'id':'%s','session_id':'%1$s','timestamp':'%s','cwd':'%s','originator':'codex-tui',"
                                + "'cli_version':'0.177.4','source':'cli','model_provider':'openai',"
                                + "'base_instructions':{'text':'%s'},'history_mode':'%s','git':{'branch':'main'}}",
                        thread, now, cwd, prose.code(random, 21_000), paginated() ? "paginated" : "legacy"));
        // People trim a long session when its context is nearly full, so that is where one ends.
        do {
            turn(title.isEmpty() ? firstPromptEnd : "", exact ? bytes : Long.MAX_VALUE);
        } while (written < bytes || (bytes > 8_000_000 && context < FULL_CONTEXT * 0.7));
        return title;
    }

    /** Makes no more calls once the file has this many bytes: one long turn can be several times a small session. */
    private void turn(String promptEnd, long mostBytes) throws IOException {
        turn = idAt(now, random);
        event("{'type':'task_started','turn_id':'%s','model_context_window':%d}", turn, WINDOW);
        record(
                "turn_context",
                json(
                        "{'turn_id':'%s','cwd':'%s','approval_policy':'never','summary':'none',"
                                + "'sandbox_policy':{'type':'read-only'},'model':'gpt-5.5'}",
                        turn, cwd));
        prompt(prose.words(random, around(random, 120, 1, 4_000)) + promptEnd);
        for (int calls = around(random, 4, 1.2, 276); calls > 0 && written < mostBytes; calls--) {
            reasoning();
            call(
                    "cat src/Part" + random.nextInt(900) + ".java",
                    prose.code(random, around(random, 1_800, 1.6, 40_000)));
            tokenCount();
            if (context > FULL_CONTEXT) {
                compact();
            }
        }
        reasoning();
        answer("Done. " + prose.code(random, around(random, 700, 0.8, 8_000)));
    }

    private void prompt(String text) throws IOException {
        title = title.isEmpty() ? text : title;
        boolean early = prompts.size() < PROMPTS_IN_A_SNAPSHOT;
        String image = style == Style.SCREENSHOTS && early
                ? json(",{'type':'input_image','image_url':'data:image/png;base64,iVBORw0KGgoA%s'}", noise(375_000))
                : "";
        String message =
                json("{'type':'message','role':'user','content':[{'type':'input_text','text':'%s'}%s]}", text, image);
        if (early) {
            prompts.add(message);
        }
        item(text.length(), "%s", message);
        if (paginated()) {
            show("{'type':'UserMessage','id':'%s','content':[{'type':'text','text':'%s'}]}", id("user"), text);
        } else {
            event("{'type':'user_message','message':'%s'}", text);
        }
    }

    private void reasoning() throws IOException {
        int length = around(random, 200, 1, 8_000);
        item(
                length,
                "{'type':'reasoning','id':'%s','summary':[{'type':'summary_text','text':'**Choosing a step**'}],"
                        + "'encrypted_content':'%s'}",
                id("rs"),
                noise(700 + length));
    }

    private void call(String command, String output) throws IOException {
        String call = id("call");
        if (paginated()) {
            item(
                    command.length(),
                    "{'type':'custom_tool_call','id':'%s','call_id':'%s','name':'exec',"
                            + "'input':'text((await tools.exec_command({\\'cmd\\':\\'%s\\'})).output);'}",
                    id("ctc"),
                    call,
                    command);
            show(
                    "{'type':'CommandExecution','id':'%s','command':['/bin/bash','-c','%s'],'cwd':'file://%s',"
                            + "'parsed_cmd':[],'source':'agent','status':'completed','aggregated_output':'%s',"
                            + "'exit_code':0}",
                    id("exec"), command, cwd, output);
            item(
                    output.length(),
                    "{'type':'custom_tool_call_output','call_id':'%s','output':[{'type':'input_text',"
                            + "'text':'Script completed\\nOutput:\\n'},{'type':'input_text','text':'%s'}]}",
                    call,
                    output);
        } else {
            item(
                    command.length(),
                    "{'type':'function_call','id':'%s','call_id':'%s','name':'exec_command',"
                            + "'arguments':'{\\'cmd\\':\\'%s\\'}'}",
                    id("fc"),
                    call,
                    command);
            item(
                    output.length(),
                    "{'type':'function_call_output','call_id':'%s','output':'Process exited with code 0\\nOutput:\\n%s'}",
                    call,
                    output);
        }
    }

    private void answer(String text) throws IOException {
        if (paginated()) {
            show("{'type':'AgentMessage','id':'%s','content':[{'type':'Text','text':'%s'}]}", id("agent"), text);
        } else {
            event("{'type':'agent_message','message':'%s'}", text);
        }
        item(
                text.length(),
                "{'type':'message','id':'%s','role':'assistant','phase':'final_answer',"
                        + "'content':[{'type':'output_text','text':'%s'}]}",
                id("msg"),
                text);
        tokenCount();
        event("{'type':'task_complete','turn_id':'%s','last_agent_message':'%s'}", turn, text);
    }

    private void compact() throws IOException {
        String history = "{'message':'','replacement_history':[%s,{'type':'compaction','encrypted_content':'%s'}]}";
        record("compacted", json(history, String.join(",", prompts), noise(9_000)));
        context = 12_000;
    }

    private void tokenCount() throws IOException {
        String usage = json(
                "{'input_tokens':%d,'cached_input_tokens':0,'output_tokens':0,'reasoning_output_tokens':0,"
                        + "'total_tokens':%1$d}",
                context);
        event(
                "{'type':'token_count','info':{'total_token_usage':%s,'last_token_usage':%1$s,'model_context_window':%d}}",
                usage, WINDOW);
    }

    private void item(int visibleBytes, String template, Object... values) throws IOException {
        context += visibleBytes / 4;
        record("response_item", json(template, values));
    }

    private void show(String template, Object... values) throws IOException {
        event(
                "{'type':'item_completed','thread_id':'%s','turn_id':'%s','item':%s}",
                thread, turn, json(template, values));
    }

    private void event(String template, Object... values) throws IOException {
        record("event_msg", json(template, values));
    }

    private void record(String type, String payload) throws IOException {
        now = now.plusMillis(40);
        String ordinal = paginated() ? "\"ordinal\":" + records++ + "," : "";
        String head = "{\"timestamp\":\"" + now + "\"," + ordinal + "\"type\":\"" + type + "\",\"payload\":";
        out.append(head).append(payload).append("}\n");
        written += head.length() + payload.length() + 2;
    }

    private boolean paginated() {
        return style != Style.LEGACY;
    }

    private String id(String prefix) {
        return prefix + "_" + HexFormat.of().toHexDigits(random.nextLong())
                + HexFormat.of().toHexDigits(random.nextLong());
    }

    private String noise(int bytes) {
        byte[] noise = new byte[bytes];
        random.nextBytes(noise);
        return Base64.getEncoder().encodeToString(noise);
    }

    private static String json(String template, Object... values) {
        return String.format(Locale.ROOT, template.replace('\'', '"'), values);
    }

    /** A version 7 UUID. */
    static String idAt(Instant time, Random random) {
        long high = (time.toEpochMilli() << 16) | 0x7000 | random.nextInt(0x1000);
        return new UUID(high, Long.MIN_VALUE | (random.nextLong() >>> 2)).toString();
    }

    static int around(Random random, int median, double spread, int most) {
        return (int) Math.max(1, Math.min(most, Math.round(median * Math.exp(spread * random.nextGaussian()))));
    }
}
