// boj-2138, wrong: it stops at the first solution that works.
import java.io.*;

public class FirstThatWorks {
    static int chase(char[] line, char[] target, boolean first) {
        int n = target.length, presses = 0;
        for (int i = 0; i < n; i++) {
            if (i == 0 ? first : line[i - 1] != target[i - 1]) {
                line[i] ^= 1;
                if (i + 1 < n) line[i + 1] ^= 1;
                presses++;
            }
        }
        return line[n - 1] == target[n - 1] ? presses : -1;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        String start = in.readLine();
        char[] target = in.readLine().toCharArray();
        int without = chase(start.toCharArray(), target, false);
        int with = chase(start.toCharArray(), target, true);
        System.out.println(without >= 0 ? without : with);
    }
}
