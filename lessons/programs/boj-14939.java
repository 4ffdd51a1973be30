// boj-14939: try every first row, and let each row force the next.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int N = 10;

    // Returns the number of presses, or -1 if a light stays on.
    static int chase(int[] board, int first) {
        // Work on a copy, with a spare row below the last.
        int[] rows = Arrays.copyOf(board, N + 1);
        int presses = first, count = 0;
        for (int r = 0; r < N; r++) {
            count += Integer.bitCount(presses);
            // A press flips its own light, those beside it, and the one below.
            rows[r] ^= (presses ^ (presses << 1) ^ (presses >> 1)) & ((1 << N) - 1);
            rows[r + 1] ^= presses;
            // Only a press right below it can turn off a light that is still on.
            presses = rows[r];
        }
        // The last row has no row below, so it must be off already.
        return presses == 0 ? count : -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // A row is a bitmask: bit c is 1 where column c is on (the letter O).
        int[] board = new int[N];
        for (int r = 0; r < N; r++) {
            String line = in.next();
            for (int c = 0; c < N; c++) {
                if (line.charAt(c) == 'O') board[r] |= 1 << c;
            }
        }
        int best = -1;
        for (int first = 0; first < (1 << N); first++) {
            int count = chase(board, first);
            if (count != -1 && (best == -1 || count < best)) best = count;
        }
        System.out.println(best);
    }
}
