// boj-2138: skip or press the first switch, and let each bulb force the next.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    // Returns the number of presses, or -1 if the last bulb stays wrong.
    static int sweep(char[] start, char[] target, boolean pressFirst) {
        int n = start.length, count = 0;
        // Work on a copy: the other case needs the start too.
        char[] bulbs = start.clone();
        for (int i = 0; i < n; i++) {
            // Switch i is the last one that can change bulb i - 1.
            if (i == 0 ? pressFirst : bulbs[i - 1] != target[i - 1]) {
                count++;
                // A switch at either end has only two bulbs.
                for (int j = Math.max(i - 1, 0); j <= Math.min(i + 1, n - 1); j++) {
                    bulbs[j] = bulbs[j] == '0' ? '1' : '0';
                }
            }
        }
        return Arrays.equals(bulbs, target) ? count : -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        char[] start = in.readLine().trim().toCharArray();
        char[] target = in.readLine().trim().toCharArray();
        // Both cases may work, so keep the cheaper.
        int best = -1;
        for (boolean pressFirst : new boolean[] {false, true}) {
            int count = sweep(start, target, pressFirst);
            if (count != -1 && (best == -1 || count < best)) best = count;
        }
        System.out.println(best);
    }
}
