#include "job-bar.h"

struct _LwJobBar {
    GtkBox parent_instance;
    GtkLabel *stage;
    GtkProgressBar *progress;
    GtkButton *cancel;
};

G_DEFINE_FINAL_TYPE(LwJobBar, lw_job_bar, GTK_TYPE_BOX)

void lw_job_bar_watch(LwJobBar *self, LwJob *job)
{
    g_object_bind_property(job, "running", self, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(job, "stage", self->stage, "label", G_BINDING_DEFAULT);
    g_object_bind_property(job, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
    g_signal_connect_object(self->cancel, "clicked", G_CALLBACK(lw_job_cancel), job, G_CONNECT_SWAPPED);
}

static void lw_job_bar_class_init(LwJobBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/leeward/Editor/common/job-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, LwJobBar, stage);
    gtk_widget_class_bind_template_child(widget_class, LwJobBar, progress);
    gtk_widget_class_bind_template_child(widget_class, LwJobBar, cancel);
}

static void lw_job_bar_init(LwJobBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
