import { CircleCheck, TriangleAlert, X } from "lucide-preact";
import { dismiss, notices } from "../state/notices";

export function Notices() {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class={notice.good ? "notice good" : "notice"}>
          {notice.good ? <CircleCheck /> : <TriangleAlert />}
          <div>
            <p>{notice.text}</p>
            {Object.entries(notice.actions ?? {}).map(([label, act]) => (
              <button key={label} class="button small" onClick={act}>
                {label}
              </button>
            ))}
          </div>
          <button class="button quiet small" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <X />
          </button>
        </div>
      ))}
    </section>
  );
}
