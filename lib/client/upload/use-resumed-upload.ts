import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { useShopSession } from "@/lib/client/ui/shop-context";
import { readTray } from "./tray";

/** An upload goes on after a reload of any page. Only then is the uploader's code fetched. */
export function useResumedUpload(): void {
  const session = useShopSession();
  const queryClient = useQueryClient();
  useEffect(() => {
    if (!session.user || !readTray(session.user.id).isStarted) return;
    import("./use-batch-upload").then(
      ({ resumeUpload }) => resumeUpload(queryClient, session),
      // Without a line, the batch waits on the upload page with its button.
      () => {},
    );
  }, [session, queryClient]);
}
