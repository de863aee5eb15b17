package page;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Runs javac on one text. The native methods here and in {@link HeldFile} are in compiler.js. */
final class Driver {
    private Driver() {}

    private static native void report(String code, String message, String qualified, int line, int offset);

    static void compile(String source) throws Throwable {
        Context context = new Context();
        context.put(JavaFileManager.class, new HeldFiles());
        context.put(Locale.class, Locale.ROOT);
        context.put(DiagnosticListener.class, (DiagnosticListener<JavaFileObject>) finding -> hear(context, finding));
        Options options = Options.instance(context);
        options.put("-proc:none", "-proc:none");
        // The names of variables, and the extent of each statement.
        options.put("-g", "-g");
        options.put("-Xjcov", "-Xjcov");
        // Every method that needs an absent library must be found in one go.
        options.put("-Xmaxerrs", "10000");
        options.put("should-stop.ifError", "FLOW");
        JavaCompiler.instance(context).compile(List.of(HeldFile.ofSource(source)));
    }

    private static void hear(Context context, Diagnostic<? extends JavaFileObject> finding) {
        if (finding.getKind() == Diagnostic.Kind.ERROR) {
            // As on the command line, a class loses its package unless two have one name.
            String message = Log.instance(context).getDiagnosticFormatter().formatMessage((JCDiagnostic) finding, Locale.ROOT);
            int line = (int) Math.max(finding.getLineNumber(), 1);
            int offset = (int) Math.max(finding.getStartPosition(), 0);
            report(finding.getCode(), message, finding.getMessage(Locale.ROOT), line, offset);
        }
    }
}
